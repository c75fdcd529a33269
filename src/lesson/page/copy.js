// Gives each listing a button that copies it.
/* global make */
"use strict";

for (const figure of document.querySelectorAll("figure.listing")) {
  const code = /** @type {HTMLElement} */ (figure.querySelector("pre"));
  const caption = /** @type {HTMLElement} */ (figure.querySelector("figcaption"));
  const status = make("span", { role: "status" });
  const button = make("button", { type: "button", "aria-label": `Copy the ${caption.textContent}` }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      status.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code);
      status.textContent = "Selected, for you to copy";
    }
  });
  button.addEventListener("blur", () => status.replaceChildren());
  caption.append(status, button);
}
