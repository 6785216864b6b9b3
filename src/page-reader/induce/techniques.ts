/** The refinements of STALKER that the learner can switch on. */
export interface Techniques {
  /** A rule is refined at least this often, even if it is perfect sooner. */
  readonly minimumRefinements: number;
  /** Landmarks come from this many tokens on each side of a boundary. */
  readonly window: number;
  /** Typed wildcards such as MONTH, and the user's own, beside those of a token's shape. */
  readonly domainWildcards: boolean;
  /** Both ends get forward and backward rules, ranked by their score. */
  readonly scores: boolean;
  /** Rules may follow the page's elements, an end is found from its start, and unlabelled pages count. */
  readonly structure: boolean;
}

const BASIC: Techniques = {
  minimumRefinements: 0,
  window: 200,
  domainWildcards: false,
  scores: false,
  structure: false,
};

export const ALL_TECHNIQUES: Techniques = {
  minimumRefinements: 5,
  window: 10,
  domainWildcards: true,
  scores: true,
  structure: true,
};

/** The six systems that Krueger, Nilsson, Oates and Finin compare. */
export const PAPER_SYSTEMS: Readonly<Record<string, Techniques>> = {
  basic: BASIC,
  refinements: { ...BASIC, minimumRefinements: ALL_TECHNIQUES.minimumRefinements },
  window: { ...BASIC, window: ALL_TECHNIQUES.window },
  wildcards: { ...BASIC, domainWildcards: true },
  scores: { ...BASIC, scores: true },
  full: ALL_TECHNIQUES,
};
