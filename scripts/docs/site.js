// The theme hands what is typed straight to lunr, whose operators throw (`a:b`) or turn a search round (`--seed`). So
// it reads the field with spaces for them, while the reader still sees what they typed.
/* global document, Event, HTMLInputElement */
{
  const field = document.getElementById("tsd-search-input");
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
  Object.defineProperty(field, "value", { get: () => get.call(field).replace(/[-+:^~*\\]/g, " "), set });
}

// A result on the same page loads nothing, so nothing else would close the box.
document.getElementById("tsd-search-results").addEventListener("click", ({ target }) => {
  if (target.closest("a")) document.getElementById("tsd-search").dispatchEvent(new Event("cancel"));
});
