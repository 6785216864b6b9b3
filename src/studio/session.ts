import { existsSync } from "node:fs";
import { OntomarkError } from "../errors.ts";
import {
  type Limits,
  limitsFrom,
  openService,
  openWorkspace,
  type Service,
  type ServiceOptions,
  type Workspace,
} from "../index.ts";

export interface StudioOptions extends ServiceOptions {
  /** The folder in which the work is kept. */
  readonly workspace: string;
}

/** The workspace and the store behind a studio, each opened when it is first needed. */
export class Session {
  readonly limits: Limits;
  #workspace: Promise<Workspace> | undefined;
  #service: Promise<Service> | undefined;
  #closed = false;

  constructor(private readonly options: StudioOptions) {
    this.limits = limitsFrom(options);
  }

  async workspace(): Promise<Workspace> {
    if (this.#closed) throw new OntomarkError("shut-down", "The server is shutting down.");
    const { workspace, store, models } = this.options;
    this.#workspace ??= openWorkspace(workspace, { store, models, limits: this.limits }).catch((error) => {
      this.#workspace = undefined;
      throw error;
    });
    return this.#workspace;
  }

  /** Answers queries about what has been published. */
  async service(): Promise<Service> {
    const { store } = (await this.workspace()).publishing;
    if (this.options.store === undefined && !existsSync(store)) {
      throw new OntomarkError("no-store", "The store is empty. Publish something first.");
    }
    this.#service ??= openService({ ...this.limits, store });
    return this.#service;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([this.#workspace, this.#service].map(async (opened) => (await opened)?.close()));
  }
}
