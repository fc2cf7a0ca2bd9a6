// The worker's whole program. The build bundles it into one string.
import { HedgerowError } from "../error.js";
import { perform, type Request } from "./jobs.js";

/** An error loses its class on the way, so one of ours crosses as what it was made from. */
export type Reply =
  { result: unknown } | { error: string } | { refusal: ConstructorParameters<typeof HedgerowError> };

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === "object" ? Object.values(value).flatMap(buffersIn) : [];
}

onmessage = ({ data }: MessageEvent<Request>) => {
  try {
    const result = perform(data);
    postMessage({ result } satisfies Reply, { transfer: buffersIn(result) });
  } catch (error) {
    const reply: Reply =
      error instanceof HedgerowError
        ? { refusal: [error.kind, error.option, error.pairs] }
        : { error: (error as Error).message };
    postMessage(reply);
  }
};
