import { formatDate } from "./time";
import { t } from "./words";

export function formatDates(from: string, to: string): string {
  const [first, last] = [formatDate(from, "date.short"), formatDate(to, "date.short")];
  return from === to ? first : t("date.range", { first, last });
}
