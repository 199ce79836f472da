// In the oldest JavaScript, so that any browser can say that it is too old.
// biome-ignore-all lint: what it advises is what such a browser lacks
(function () {
  // A module with one vector instruction, as the kernel has.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0];
  SIMD.push(65, 0, 253, 15, 253, 98, 11);
  var isFit =
    typeof DecompressionStream === "function" &&
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    WebAssembly.validate(new Uint8Array(SIMD));
  var message = document.getElementById("too-old");
  if (!message) return;
  if (isFit) message.remove();
  else document.body.className = "too-old";
})();
