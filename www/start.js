// Starts the page, or says why it cannot, since the Rust that would say so is what did not load.
{
  const { js = "", wasm = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'";
  document.getElementById("no-script")?.remove();
  document.querySelector("#loading [hidden]")?.removeAttribute("hidden");

  /**
   * @param {string} message
   * @param {boolean} mayPass whether trying again can help
   */
  const explain = (message, mayPass = false) => {
    const notice = document.createElement("p");
    notice.className = "problem";
    notice.setAttribute("role", "alert");
    notice.append(`${message} `);
    if (mayPass) {
      notice.append(Object.assign(document.createElement("button"), { textContent: "Try again", onclick: () => location.reload() }));
    }
    document.getElementById("loading")?.replaceChildren(notice);
  };

  /** @param {string} what */
  const blocked = (what) => explain(`This host's security policy blocks ${what}. Square Dance runs under: ${policy}`);

  // A worker that fails later reads this too.
  addEventListener("securitypolicyviolation", (event) => {
    if (!/^(script|connect|worker|child)-src/.test(event.effectiveDirective)) return;
    document.body.dataset.blocked = event.blockedURI === "wasm-eval" ? "WebAssembly" : `its files (${event.effectiveDirective})`;
  });

  /** @param {unknown} error */
  const failed = (error) => {
    const refusesWasm = /Content.Security|CSP|unsafe-eval/i.test(String(error));
    if (refusesWasm || document.body.dataset.blocked) {
      blocked(document.body.dataset.blocked ?? "WebAssembly");
    } else if (location.protocol === "file:") {
      explain("A page opened from disk may not load its neighbours. Serve this folder, or use the single-file build.");
    } else if (window.origin === "null") {
      explain("This frame is sandboxed, which blocks Square Dance's files. It needs allow-scripts and allow-same-origin.");
    } else {
      explain("Square Dance did not load. Check the connection.", true);
    }
  };

  // A module with one type of function, which returns a 128-bit vector.
  const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  // The newest features in use. docs/hosting.md gives the versions that have them.
  const styles = ["selector(&)", "selector(:has(a))", "(container-type: size)", "(height: 1svh)"];
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(simd)) {
    explain("Square Dance needs WebAssembly with SIMD, which this browser lacks or has turned off.");
  } else if (!("roundRect" in CanvasRenderingContext2D.prototype) || !styles.every((it) => CSS.supports(it))) {
    explain("This browser is too old for Square Dance, which needs Safari 16.5, Chrome 112 or Firefox 121.");
  } else if (!getComputedStyle(document.documentElement).getPropertyValue("--paper")) {
    blocked("the page's styles (style-src)");
  } else {
    import(js)
      .then((page) => page.default({ module_or_path: wasm }))
      // The report of a violation comes a moment after the error that it caused.
      .catch((error) => setTimeout(failed, 50, error));
  }
}
