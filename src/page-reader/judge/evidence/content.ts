import { attached, mean } from "../../../collections.ts";
import { holderOf, signatureOf } from "../../context/surroundings.ts";
import { abridged, shapeFeatures, wordDigests } from "../../context/text-features.ts";
import { isInBrackets } from "../../propose/rules/lists.ts";
import type { ExtractedValue } from "../../propose/rules/values.ts";
import { isOfKind, likeness } from "../../rules/profile.ts";
import { type Evidence, shareOf } from "./candidate.ts";

const shapesOf = attached(({ text }: ExtractedValue) => shapeFeatures(abridged(text)));
const holderKindOf = attached(({ scope: { page }, found }: ExtractedValue) => signatureOf(page, holderOf(page, found)));

/** Its likeness to the examples. */
export const likeExamples: Evidence = ({ value, target: { language, rules } }) => {
  const { kind, length } = rules.profile;
  return {
    likeness: value.likeness,
    usualLength: length[0],
    lengthDeviation: (Math.log(value.text.length) - length[0]) / length[1],
    isOfKind: kind === undefined ? undefined : isOfKind(value.text, kind, language.wildcards),
    holdsKind: kind === undefined ? undefined : language.wildcards.matches(kind, value.text.slice(0, 200)).length > 0,
  };
};

/** Its likeness to the site's other values. */
export const likeSite: Evidence = ({ value, model, rules: { habits }, target: { language } }) => {
  const shapes = shapesOf(value);
  const { text } = value;
  return {
    knownShapes: model && shareOf(shapes, (shape) => model.shapes[shape]),
    knownStart: model && shapes[0]! in model.shapes,
    knownEnd: model && shapes.at(-1)! in model.shapes,
    knownWords: model && shareOf(wordDigests(habits!.salt)(abridged(text)), (word) => model.words[word]),
    usualKinds: model && shareOf(model.kinds, (kind) => isOfKind(text, kind, language.wildcards)),
    variety: model?.variety,
    regularity: model?.consistency[0],
  };
};

/** Its likeness to the element's values in the other items of its list. */
export const likePeers: Evidence = ({ value, target, others }) => {
  const peers = others.sampleOf(target.path).filter(({ occurrence }) => occurrence.from !== value.occurrence.from);
  const shapes = new Set(peers.flatMap(shapesOf));
  const hasPeers = peers.length > 0 || undefined;
  return {
    peersInSameHolder: shareOf(peers, (peer) => holderKindOf(peer) === holderKindOf(value)),
    peersWithSameText: shareOf(peers, ({ text }) => text === value.text),
    peersBySameRule: shareOf(peers, ({ start, end }) => start === value.start && end === value.end),
    shapesOfPeers: hasPeers && shareOf(shapesOf(value), (shape) => shapes.has(shape)),
    lengthOverPeers: hasPeers && Math.log(value.text.length) - mean(peers.map(({ text }) => Math.log(text.length))),
    likenessOfPeers: hasPeers && mean(peers.map((peer) => peer.likeness)),
  };
};

/** Signs that it is no whole value, more than one, or another element's. */
export const form: Evidence = ({ value: { text, likeness: own }, target }) => {
  const rivals = target.siblings
    .slice(0, 20)
    .flatMap(({ key, value }) => (value && key !== target.finding.key ? value : []));
  const asRivals = rivals.map(({ rules }) => likeness(text, rules.profile, target.language.wildcards));
  return {
    isLabel: /[:：]$/.test(text),
    holdsLabel: /\p{L}[:：] /u.test(text.slice(0, 300)),
    opensInLowerCase: /^\p{Ll}/u.test(text),
    opensWithSymbol: /^[^\p{L}\p{N}\p{Sc}]/u.test(text),
    endsInBracket: /[)\]]$/.test(text),
    endsSentence: /[.!?。]$/.test(text),
    hasOpenBracket: isInBrackets(text) || /^[^([]*[)\]]/.test(text),
    hasSeparator: /[,;|([]| [-–—/] /.test(text),
    likeAnotherElement: rivals.length > 0 ? Math.max(...asRivals) - own : undefined,
    repeatsAnother: rivals.some((rival) => rival.text === text),
  };
};
