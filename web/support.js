// Tells a browser that is too old so. This file is ES5, and runs first: such a browser may not parse the other scripts.
(function () {
  "use strict";

  var NEEDS = "Maximin needs Safari 16.4, Chrome 111, Edge 111 or Firefox 121, or a later version.";

  /** A module that only declares a function of an `externref` and a `v128`, the newest types in Maximin's own. */
  var NEWEST_TYPES = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 111, 123, 0];

  function whyNothingRuns() {
    var tooOld = "This browser is too old. " + NEEDS;
    if (typeof DecompressionStream === "undefined") return tooOld;
    if (typeof WebAssembly === "undefined") return "This browser has WebAssembly turned off, and Maximin needs it.";
    return WebAssembly.validate(new Uint8Array(NEWEST_TYPES)) ? "" : tooOld;
  }

  var refusal = whyNothingRuns();
  if (refusal) {
    var loadingNote = /** @type {HTMLElement} */ (document.getElementById("loading"));
    loadingNote.setAttribute("role", "alert");
    loadingNote.textContent = refusal;
    window.isMaximinUnsupported = true;
  } else if (!CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, blue)) and (height: 1lh)")) {
    var warning = document.createElement("p");
    warning.className = "note";
    warning.textContent = "This browser is old, so parts of the page may look wrong. " + NEEDS;
    document.body.prepend(warning);
  }
})();
