import { t } from "../text.ts";
import type { RollCard } from "./roll-card.ts";

export interface Contest {
  sides: { name: string; title: string; score: string; won: boolean }[];
  result: string;
}

export function contestBetween(first: RollCard, answer: RollCard): Contest {
  const { scores, winner, by, summary } = first.ruleset.compare(first.record, answer.record);
  const sides = [first, answer].map((card, index) => ({
    name: card.party.name,
    title: card.view().title,
    score: scores[index] ?? "",
    won: winner === (index ? "second" : "first"),
  }));
  const victor = sides.find(({ won }) => won);
  if (summary) return { sides, result: summary };
  if (victor) return { sides, result: t(by ? "FF.Contest.WinsBy" : "FF.Contest.Wins", { name: victor.name, by }) };
  return { sides, result: t(winner === "tie" ? "FF.Contest.Tie" : "FF.Contest.NoWinner") };
}
