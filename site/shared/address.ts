/** The address of a page, such as "/archive/", in this page's language. */
export function pathTo(page: string): string {
  return ROOT + page;
}
