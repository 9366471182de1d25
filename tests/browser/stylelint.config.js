// Holds the style sheets to the oldest browsers that docs/hosting.md names.

// A browser that lacks one of these passes over it, and the page still works.
const HARMLESS_IF_MISSING = [
  "at-rules.page",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-range-thumb",
  "selectors.-moz-range-track",
  "selectors.-webkit-slider-runnable-track",
  "selectors.-webkit-slider-thumb",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist: ["chrome >= 112", "edge >= 112", "firefox >= 121", "safari >= 16.5", "ios_saf >= 16.5"],
        allow: { features: HARMLESS_IF_MISSING, partialImplementation: true },
      },
    ],

    // The plugin knows each feature by its name, so it misses these newer uses of old features.
    "property-disallowed-list": [["paint-order"], { message: "paint-order on HTML text needs Chrome 123" }],
    "declaration-property-value-disallowed-list": [
      { content: [/["')]\s*\/\s*["']/] },
      { message: "Alternative text in content needs Safari 17.4 and Firefox 128" },
    ],
    "selector-nested-pattern": [/^[^a-z]/i, { splitList: true, message: "A nested selector that starts with an element's name needs Safari 17.2 and Chrome 120, so put & before it" }],
  },
};
