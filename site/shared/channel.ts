/** A line to this site's other tabs, if the browser gives one. Firefox refuses while it blocks cookies. */
export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}
