import { Redis } from "ioredis";
import { OntomarkError } from "../../errors.ts";
import { withoutLogin } from "../../net/address.ts";

const LONGEST_RETRY_MILLISECONDS = 2000;
const CONNECT_MILLISECONDS = 10_000;

/** Fails at once if Redis cannot be reached. After that it reconnects for ever, and commands wait for it. */
export async function connect(address: string, onNotice?: (message: string) => void): Promise<Redis> {
  const file = withoutLogin(address).replace(/\?.*/, "");
  if (!/^rediss?:\/\/./i.test(address) || !URL.canParse(address)) {
    const problem = "Write the queue's address in full, as in redis://localhost:6379.";
    throw new OntomarkError("bad-url", problem);
  }
  let state: "new" | "up" | "down" = "new";
  let cause: Error | undefined;
  const redis = new Redis(address, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    // Keeps the password out of the list of processes.
    password: process.env.ONTOMARK_QUEUE_PASSWORD || undefined,
    retryStrategy: (attempt) => (state === "new" ? null : Math.min(100 * attempt, LONGEST_RETRY_MILLISECONDS)),
  });
  redis.on("error", (error) => {
    cause ??= error;
  });
  const timer = setTimeout(() => redis.disconnect(), CONNECT_MILLISECONDS);
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    const problem = `cannot use this Redis server (${(cause ?? (error as Error)).message}). Check its address and password, and that it runs.`;
    throw new OntomarkError("no-queue", problem, { file }, { cause: cause ?? error });
  } finally {
    clearTimeout(timer);
  }
  state = "up";
  redis.on("reconnecting", () => {
    if (state === "up") onNotice?.(`Lost the connection to ${file}. Waiting for it.`);
    state = "down";
  });
  redis.on("ready", () => {
    if (state === "down") onNotice?.(`Connected to ${file} again.`);
    state = "up";
  });
  return redis;
}
