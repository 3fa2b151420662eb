// Runs first, in any browser: it starts the page, or says why it cannot. So it keeps to old syntax.
// @ts-nocheck
(function () {
  var stuck = document.getElementById("stuck");

  function tell(key, language) {
    var request = new XMLHttpRequest();
    request.open("GET", "locales/" + language + ".json");
    request.onload = function () {
      if (request.status === 200) {
        stuck.lang = language;
        stuck.textContent = JSON.parse(request.responseText).boot[key];
      } else if (language !== "en") tell(key, "en");
    };
    request.send();
  }

  /** Until the words arrive, if they do, the link shows an arrow that means "again". */
  function giveUp(key) {
    stuck.hidden = false;
    stuck.onclick = function () {
      location.reload();
    };
    document.body.removeAttribute("data-waiting");
    tell(key, navigator.language.slice(0, 2));
  }

  function isLoaded(sheet) {
    try {
      return sheet.cssRules.length > 0;
    } catch (_error) {
      return false;
    }
  }

  if (!(window.HTMLDialogElement && [].at && CSS.supports("selector(:has(a))"))) {
    return giveUp("oldBrowser");
  }
  function start() {
    var sheets = document.querySelectorAll("link[rel=stylesheet]");
    for (var at = 0; at < sheets.length; at++) {
      if (isLoaded(sheets[at].sheet)) continue;
      // Safari runs a deferred script without waiting for the styles.
      window.onload = start;
      return document.readyState === "complete" && giveUp("failed");
    }
    var main = document.createElement("script");
    main.type = "module";
    main.src = "js/app/main.js";
    main.onerror = function () {
      giveUp("failed");
    };
    document.head.appendChild(main);
  }
  start();
})();
