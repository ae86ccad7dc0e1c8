// Turns away a browser older than the page is built for. It is ES5, so that any browser can run it.
// deno-lint-ignore-file no-var no-window
(function () {
  var named = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
  var isBehind = named && Number(named[2]) < { Chrome: 100, Firefox: 110 }[named[1]];
  // Every browser on an iPhone is Safari inside, whatever its name. This came with Safari 15.
  if (!isBehind && window.CSS && CSS.supports("aspect-ratio", "1")) return;
  document.body.removeChild(document.getElementById("app"));
  document.getElementById("too-old").removeAttribute("hidden");
})();
