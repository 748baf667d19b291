// Building the page. Text only ever becomes text nodes.

export const byId = (name) => document.getElementById(`wi-${name}`);

/** An element. `on…` properties are listeners, and children that are null, false or empty are left out. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (label, onclick, attributes = {}) => el("button", { type: "button", onclick, ...attributes }, label);

/** A link to an address from the site's root. */
export const siteLink = (url, label) => el("a", { href: `../${url}` }, label);

const drawnFrom = new WeakMap();

/** Fill a container. An item that has not changed keeps its element, so a tap or a fold survives the redraw. */
export function fill(container, items, draw) {
  const spare = [...container.children];
  const wanted = items.map((item) => {
    const source = JSON.stringify(item);
    const at = spare.findIndex((element) => drawnFrom.get(element) === source);
    const element = at < 0 ? draw(item) : spare.splice(at, 1)[0];
    drawnFrom.set(element, source);
    return element;
  });
  for (const element of spare) element.remove();
  wanted.forEach((element, place) => {
    if (container.children[place] !== element) container.insertBefore(element, container.children[place] ?? null);
  });
}

/** Redraw, and give the keyboard back to the control with the same `data-key` if the one that had it was replaced. */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  const region = before?.closest("section");
  redraw();
  if (before?.isConnected || !region) return;
  const twin = [...region.querySelectorAll("[data-key]")].find((each) => each.dataset.key === before.dataset.key);
  (twin ?? region.querySelector("[tabindex]"))?.focus({ preventScroll: true });
}
