// The switch between languages, which is a list of links in the footer.

import { byId } from "./dom";
import { saved } from "./storage";

/** The code of the language that the player chose, or nothing if one has only been offered. */
const choice = saved("language", 1, (data) => (typeof data === "string" ? data : undefined));

const links = [...byId("languages").querySelectorAll("a")];

export function linkTo(code: string | undefined): HTMLAnchorElement | undefined {
  return links.find((link) => link.hreflang === code);
}

export function isCurrent(link: HTMLAnchorElement): boolean {
  return link.hasAttribute("aria-current");
}

/** The link, with whatever this page's address now holds beyond its path. */
function addressOf(link: HTMLAnchorElement): string {
  return link.pathname + location.search + location.hash;
}

/** Reports whether the page is giving way to the same one in the player's language. */
export function leaveForChosenLanguage(): boolean {
  const link = linkTo(choice.load());
  // The offline notice can stand at any address, even the one to which its own link leads.
  if (!link || isCurrent(link) || link.pathname === location.pathname) return false;
  location.replace(addressOf(link));
  return true;
}

export function startLanguageSwitch(): void {
  const preferred = navigator.languages.map((tag) => linkTo(tag.split("-")[0])).find(Boolean);
  const offers: HTMLAnchorElement[] = [];
  if (preferred && !isCurrent(preferred) && choice.load() === undefined) {
    choice.save("");
    offers.push(preferred.cloneNode(true) as HTMLAnchorElement);
    byId("tools").prepend(...offers);
  }
  for (const link of [...links, ...offers])
    link.addEventListener("click", () => {
      choice.save(link.hreflang);
      link.href = addressOf(link);
    });
}
