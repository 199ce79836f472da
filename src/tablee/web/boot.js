// Says so when the page cannot start. It is no module, so that it runs when those have failed.

{
  const SHEET_RETRY_MS = 2000;

  /** @param {Event} event */
  const hear = ({ target }) => {
    if (target instanceof HTMLLinkElement) {
      setTimeout(() => target.replaceWith(target.cloneNode()), SHEET_RETRY_MS);
    } else {
      document.documentElement.classList.add("stalled");
    }
  };
  addEventListener("error", hear, true);

  // The link alone would lose the address after the `#`, and a guest's code with it.
  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".starting a"))) return;
    event.preventDefault();
    location.reload();
  });
}
