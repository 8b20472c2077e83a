/**
 * Adds the text of an imported stylesheet after the page's own, for code that is loaded on demand. It travels
 * in that code's chunk, so it costs no request, and neither can arrive without the other.
 */
export function addStyles(css: string): void {
  // The CSP refuses a style element, and Safari 15 cannot construct a sheet. A bare @media makes one rule of many.
  const sheet = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.sheet;
  sheet?.insertRule(`@media {${css}}`, sheet.cssRules.length);
}
