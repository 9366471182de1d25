//! The steps of the close-up, danced once and kept, so that going back is free.

use crate::aztec::plain::{PlainDance, Step};
use crate::aztec::{Error, Plan};

#[derive(Default)]
pub struct Steps {
    /// The plan that the steps belong to, and the dance that makes more.
    source: Option<(Plan, PlainDance)>,
    /// Indexed by order.
    steps: Vec<Step>,
    /// Why the last order that was asked for is missing, if it is.
    pub fault: Option<Error>,
}

impl Steps {
    /// Dances as far as `order`, which must not be past the plan's target.
    pub fn reach(&mut self, plan: &Plan, order: u32) {
        self.fault = self.try_to_reach(plan, order).err();
    }

    fn try_to_reach(&mut self, plan: &Plan, order: u32) -> Result<(), Error> {
        let is_same = |old: &Plan| (&old.recipe, old.target) == (&plan.recipe, plan.target);
        let (_, dance) = match self.source.take().filter(|(old, _)| is_same(old)) {
            Some(source) => self.source.insert(source),
            None => {
                self.steps = vec![Step::default()];
                self.source
                    .insert((plan.clone(), PlainDance::new(&plan.recipe, plan.target)?))
            }
        };
        while self.steps.len() <= order as usize {
            self.steps.push(dance.step()?.clone());
        }
        Ok(())
    }

    /// The step that makes `order`, once it has been reached.
    pub fn get(&self, order: u32) -> Option<&Step> {
        self.steps.get(order as usize)
    }
}
