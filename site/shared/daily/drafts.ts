import { saved } from "../storage";

/** What a player has pencilled in on one run. */
export interface Draft {
  /** From `draftName`. */
  run: string;
}

const mostKept = 20;

/** The start tells a run from that of another player of this browser, who never sees its draft. */
export function draftName({ date, startedAt }: { date: string; startedAt?: string }): string {
  return `${date} ${startedAt}`;
}

/** The latest drafts of one game in this browser, whoever wrote them. */
export function draftsOf<Kept extends Draft>(game: string, isDraft: (draft: Kept) => boolean = () => true) {
  const store = saved(`daily.${game}`, 1, (data) =>
    Array.isArray(data) && data.every((draft) => typeof draft.run === "string" && isDraft(draft))
      ? (data as Kept[])
      : undefined,
  );
  const besides = (runs: string[]) => store.load()?.filter((draft) => !runs.includes(draft.run)) ?? [];
  return {
    key: store.key,
    load: (run: string) => store.load()?.find((draft) => draft.run === run),
    /** Reports whether the draft was kept. */
    save: (draft: Kept) => store.save([draft, ...besides([draft.run])].slice(0, mostKept)),
    forget: (runs: string[]) => store.save(besides(runs)),
  };
}
