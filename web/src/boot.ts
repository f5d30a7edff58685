// Runs before anything else has loaded, from inside the page.

document.documentElement.lang = /^da\b/i.test(navigator.language) ? "da" : "en";
addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) document.body.dataset.state = "failed";
  },
  true,
);
