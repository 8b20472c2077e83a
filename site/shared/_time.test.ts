import { expect, test } from "vitest";
import { formatDate, formatDuration, formatResult } from "./time";

test("times are cut, never rounded up", () => {
  expect([-5, 59_999, 60_000, 3_723_000].map(formatDuration)).toEqual(["0:00", "0:59", "1:00", "1:02:03"]);
  expect([41_299, 3_600_500].map(formatResult)).toEqual(["0:41.2", "1:00:00"]);
});

test("dates read as the build step writes them", () => {
  expect(formatDate("2027-01-04")).toBe("Monday 4 January 2027");
  expect(formatDate("2028-02-29", "short")).toBe("Tue 29 Feb");
});
