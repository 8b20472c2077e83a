import { type Digit, digits, type Line, opposite, placesOf, range, written } from "./line";
import { countOf, lineName, namePlaces, nameThrees, spelt } from "./wording";

/**
 * Shows why a line cannot be completed once a wrong digit is supposed in it.
 *
 * Where no easy technique applied before, the reason always has one form: pairs and gaps force some squares, and
 * then keeping one digit from making triples takes more of the other than the line may have.
 */
export function trial(line: Line, supposed: string): { reason: string; effort: number } {
  const half = supposed.length / 2;
  const text = followPairsAndGaps(supposed);
  const scarce = placesOf(text, "0").length + stretchesNeeding(text, "0").length > half ? "0" : "1";
  const count = placesOf(text, scarce).length;
  const needs = stretchesNeeding(text, scarce);

  const forced = range(text.length).filter((place) => text[place] !== supposed[place]);
  const forcing = digits.flatMap((digit) => {
    const places = forced.filter((place) => text[place] === digit);
    return places.length ? `${digit} in ${namePlaces(line, places)}` : [];
  });

  const held = countOf(count, scarce);
  const triple = `three ${opposite(scarce)}s together`;
  const limit = `but it takes only ${spelt(half)}`;
  let outcome = `${held}, ${limit}`;
  if (count === half) {
    outcome = `all ${held}, which leaves ${triple} in ${nameThrees(line, needs.slice(0, 1))}`;
  } else if (count < half) {
    outcome = `${held}, and to avoid ${triple} it would need another in each of ${nameThrees(line, needs)}. That makes ${spelt(count + needs.length)}, ${limit}`;
  }
  const lead = forced.length ? `Pairs and gaps would force ${forcing.join(", and ")}. ` : "";
  return {
    reason: `${lead}${lineName(line)} would then have ${outcome}.`,
    effort: forced.length + needs.length,
  };
}

function followPairsAndGaps(text: string): string {
  const next = text
    .replace("11.", "110")
    .replace(".11", "011")
    .replace("1.1", "101")
    .replace("00.", "001")
    .replace(".00", "100")
    .replace("0.0", "010");
  return next === text ? text : followPairsAndGaps(next);
}

/** The starts of stretches of three that lack the digit. They share no blank, so each needs its own. */
function stretchesNeeding(text: string, digit: Digit): number[] {
  let held = text;
  return range(text.length - 2).filter((start) => {
    if (held.slice(start, start + 3).includes(digit)) return false;
    held = written(held, held.lastIndexOf(".", start + 2), digit);
    return true;
  });
}
