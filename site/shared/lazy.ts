import { ApiError } from "./api";

/** A page younger than this that has itself been reloaded gains nothing from another reload. */
const freshMs = 15_000;

/**
 * Loads a chunk on demand. A chunk goes missing when a deploy replaces the assets under an open tab.
 * Pages keep their state on the server or in storage, so the cure is to reload into the new build.
 */
export async function onDemand<Chunk>(load: () => Promise<Chunk>): Promise<Chunk> {
  try {
    return await load();
  } catch {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const justReloaded = visit?.type === "reload" && performance.now() < freshMs;
    if (navigator.onLine && !justReloaded) location.reload();
    throw new ApiError("unavailable", "Part of this page did not load. Check your connection and reload.");
  }
}
