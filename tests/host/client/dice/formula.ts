// Reads dice, numbers and the four operators. Anything else is outside the slice, and throws.
import { Die, NumericTerm, OperatorTerm } from "./terms.ts";

const OPERAND = /^(?:(\d*)d(\d+)(k[hl]?\d*)?|([+-]?\s*\d+(?:\.\d+)?))(?:\[([^\]]*)\])?/i;

export function parseFormula(formula) {
  const terms = [];
  let rest = formula.trim();
  while (rest || terms.at(-1) instanceof OperatorTerm) {
    const wantsOperator = terms.length % 2 === 1;
    const match = (wantsOperator ? /^[-+*/]/ : OPERAND).exec(rest);
    if (!match) throw new Error(`The stand-in cannot read the formula "${formula}".`);
    terms.push(wantsOperator ? new OperatorTerm({ operator: match[0] }) : toOperand(match));
    rest = rest.slice(match[0].length).trim();
  }
  return terms;
}

function toOperand([, count, faces, modifier, number, flavor]) {
  const options = flavor ? { flavor } : {};
  if (!faces) return new NumericTerm({ number: number.replaceAll(" ", ""), options });
  return new Die({ number: Number(count || 1), faces: Number(faces), modifiers: modifier ? [modifier] : [], options });
}

export function arithmetic(terms) {
  const addends = [terms[0]?.total ?? 0];
  for (let index = 1; index < terms.length; index += 2) {
    const { operator } = terms[index];
    const value = terms[index + 1].total;
    if (operator === "*") addends.push(addends.pop() * value);
    else if (operator === "/") addends.push(addends.pop() / value);
    else addends.push(operator === "-" ? -value : value);
  }
  return addends.reduce((sum, value) => sum + value);
}
