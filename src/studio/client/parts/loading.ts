import { useEffect, useState } from "preact/hooks";
import { notifyOfError } from "../shell/notices.tsx";

export interface LoadState<Value> {
  readonly value?: Value;
  readonly error?: Error;
  readonly loading: boolean;
}

/** Loads again whenever a key changes. The old value stays until the new one comes, and a late answer is dropped. */
export function useLoaded<Value>(load: () => Promise<Value> | undefined, keys: readonly unknown[]): LoadState<Value> {
  const [state, setState] = useState<LoadState<Value>>({ loading: true });
  useEffect(() => {
    let wanted = true;
    const pending = load();
    setState((old) => (pending ? { ...old, loading: true } : { loading: false }));
    pending?.then(
      (value) => wanted && setState({ value, loading: false }),
      (error) => wanted && setState({ error, loading: false }),
    );
    return () => {
      wanted = false;
    };
  }, keys);
  return state;
}

/** Runs what a user asks for, and tells of a failure. */
export function useAction(): [busy: boolean, run: (action: () => Promise<unknown>) => Promise<void>] {
  const [running, setRunning] = useState(0);
  const run = async (action: () => Promise<unknown>): Promise<void> => {
    setRunning((count) => count + 1);
    await action().catch(notifyOfError);
    setRunning((count) => count - 1);
  };
  return [running > 0, run];
}
