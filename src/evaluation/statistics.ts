/** A mean, and how far its 95% confidence interval reaches on each side. One sample gives no interval. */
export interface Estimate {
  readonly mean: number;
  readonly margin: number | null;
}

const CONFIDENCE = 0.95;

/** The mean of the samples that are defined. */
export function mean(samples: readonly (number | null)[]): number | null {
  const values = samples.filter((sample) => sample !== null);
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : null;
}

/** The mean of the samples that are defined, with its Student's t interval. */
export function estimate(samples: readonly (number | null)[]): Estimate | null {
  const values = samples.filter((sample) => sample !== null);
  const centre = mean(values);
  if (centre === null) return null;
  const degrees = values.length - 1;
  if (degrees === 0) return { mean: centre, margin: null };
  const variance = values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / degrees;
  return { mean: centre, margin: criticalT(degrees) * Math.sqrt(variance / values.length) };
}

function criticalT(degrees: number): number {
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-12) {
    const angle = (low + high) / 2;
    if (centralProbability(angle, degrees) < CONFIDENCE) low = angle;
    else high = angle;
  }
  return Math.sqrt(degrees) * Math.tan(low);
}

/** P(|T| < √degrees · tan(angle)), which is a finite series for whole degrees of freedom. */
function centralProbability(angle: number, degrees: number): number {
  const odd = degrees % 2;
  const cosine = Math.cos(angle);
  let series = 0;
  for (let power = odd, term = cosine ** odd; power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}
