// Building the page. Strings become text nodes, and are never read as markup.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: Node | string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", onclick, className }, label);
}

export function note(text: string): HTMLElement {
  return element("p", { className: "note" }, text);
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return element("label", {}, element("span", {}, label), control);
}

/** For what is typed to a machine. */
export const VERBATIM = { spellcheck: false, autocapitalize: "off", autocomplete: "off" } as const;

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** Fills a tablist. The arrow keys, Home and End move along it. */
export function showTabs(list: HTMLElement, labels: string[], chosen: string, choose: (label: string) => void): void {
  const hadFocus = list.contains(document.activeElement);
  const tabs = labels.map((label, index) => {
    const tab = button(label, () => choose(label));
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-selected", String(label === chosen));
    tab.tabIndex = label === chosen ? 0 : -1;
    tab.onkeydown = (event) => {
      const place = { ArrowLeft: index - 1, ArrowRight: (index + 1) % labels.length, Home: 0, End: -1 }[event.key];
      if (place === undefined) return;
      event.preventDefault();
      choose(labels.at(place) ?? label);
    };
    return tab;
  });
  list.replaceChildren(...tabs);
  if (hadFocus) tabs[labels.indexOf(chosen)]?.focus();
}
