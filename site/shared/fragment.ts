// The part of the address after "#", in which a link holds its puzzle.

/** The whole address of this page with another fragment. */
export function addressWith(fragment: string): string {
  return location.origin + location.pathname + fragment;
}

/** Takes a link out of the address once it is dealt with, or a reload would open it again. */
export function forgetFragment(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
