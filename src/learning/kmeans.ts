type Point = readonly number[];

const MAX_ROUNDS = 50;

/** Lloyd's algorithm from the given centres. Returns the cluster of each point, as an index into `seeds`. */
export function kMeans(points: readonly Point[], seeds: readonly Point[]): number[] {
  let centres = seeds;
  let clusters: number[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const next = points.map((point) => nearest(point, centres));
    if (next.every((cluster, at) => cluster === clusters[at])) break;
    clusters = next;
    centres = centres.map((centre, cluster) => mean(points.filter((_, at) => next[at] === cluster)) ?? centre);
  }
  return clusters;
}

function nearest(point: Point, centres: readonly Point[]): number {
  const distances = centres.map((centre) => centre.reduce((sum, value, axis) => sum + (value - point[axis]!) ** 2, 0));
  return distances.indexOf(Math.min(...distances));
}

function mean(points: readonly Point[]): Point | undefined {
  return points[0]?.map((_, axis) => points.reduce((sum, point) => sum + point[axis]!, 0) / points.length);
}
