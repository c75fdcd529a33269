// The buttons that copy: one for each listing, and one for the link.
/* global byId, make, showRemark, state, writeLink */
"use strict";

/**
 * Where the browser forbids copying, it selects the text instead. Returns what it did, in words.
 * @param {HTMLElement} element
 */
async function copyTextOf(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return "Copied.";
  } catch {
    getSelection()?.selectAllChildren(element);
    return "Selected, for you to copy.";
  }
}

for (const figure of document.querySelectorAll("figure.listing")) {
  const code = /** @type {HTMLElement} */ (figure.querySelector("pre"));
  const caption = /** @type {HTMLElement} */ (figure.querySelector("figcaption"));
  const status = make("span", { role: "status" });
  const button = make("button", { type: "button", "aria-label": `Copy the ${caption.textContent}` }, "Copy");
  button.addEventListener("click", async () => (status.textContent = await copyTextOf(code)));
  button.addEventListener("blur", () => status.replaceChildren());
  caption.append(status, button);
}

// The link is made from the state, since the address may lag behind it.
byId("copy-link").addEventListener("click", async () => {
  const link = make("code", {}, new URL(writeLink(state), location.href).href);
  const note = " This page is a file on your disk, so the other person needs the file too. They add the part from # on to its address.";
  showRemark(link);
  link.before(await copyTextOf(link), location.protocol === "file:" ? note : "");
});
