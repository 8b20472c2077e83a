// When the browser becomes another player, no tab may go on showing the last one.

const channel = new BroadcastChannel("daybook.player");

/** A channel does not hear its own messages, so the tab that made the change stays as it is. */
export function reloadOtherTabs(): void {
  channel.postMessage("changed");
}

export function reloadWhenPlayerChanges(): void {
  channel.onmessage = () => location.reload();
}
