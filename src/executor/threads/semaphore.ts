interface Waiter {
  readonly weight: number;
  admit(): void;
}

/** Lets work through in order of arrival, while the weights of what is under way fit its capacity. */
export class Semaphore {
  readonly #waiting = new Set<Waiter>();
  #load = 0;

  constructor(private readonly capacity: number) {}

  /**
   * Work that is heavier than the capacity goes alone, and work that proves lighter than was feared can say so.
   * `signal` takes it out of the queue.
   */
  async run<T>(work: (reduce: (weight: number) => void) => Promise<T>, weight = 1, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    if (this.#waiting.size === 0 && this.#fits(weight)) this.#load += weight;
    else await this.#wait(weight, signal);
    let held = weight;
    const reduce = (lighter: number): void => {
      this.#load -= held - lighter;
      held = lighter;
      this.#admitNext();
    };
    try {
      return await work(reduce);
    } finally {
      reduce(0);
    }
  }

  #wait(weight: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(waiter);
        this.#admitNext();
        reject(signal!.reason);
      };
      const admit = (): void => {
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      const waiter = { weight, admit };
      signal?.addEventListener("abort", leave, { once: true });
      this.#waiting.add(waiter);
    });
  }

  #admitNext(): void {
    for (const waiter of this.#waiting) {
      if (!this.#fits(waiter.weight)) return;
      this.#waiting.delete(waiter);
      this.#load += waiter.weight;
      waiter.admit();
    }
  }

  #fits(weight: number): boolean {
    return this.#load === 0 || this.#load + weight <= this.capacity;
  }
}
