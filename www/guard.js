// Says why the page cannot start, since the Rust that would say so is what failed to load.
{
  /** @param {string} message */
  const explain = (message) => {
    const notice = document.getElementById("notice");
    const text = document.getElementById("notice-text");
    if (notice && text && !text.textContent && document.querySelector(".starting")) {
      text.textContent = message;
      notice.hidden = false;
    }
  };
  // A module whose one function returns a 128-bit vector.
  const simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(simd))) {
    explain("Square Dance needs WebAssembly with SIMD, which this browser lacks or has turned off.");
  }
  const failed = () => explain("Square Dance did not load. Check the connection, then reload the page.");
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", failed);
}
