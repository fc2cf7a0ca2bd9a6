// A browser may refuse storage, or have no room. The studio then only forgets.
import { get, set } from "idb-keyval";

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`hedgerow-${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`hedgerow-${name}`, value);
  } catch {
    return;
  }
}

/** For files and pictures, which are too large for the others. */
export async function recallLarge<Value>(name: string): Promise<Value | undefined> {
  try {
    return await get(`hedgerow-${name}`);
  } catch {
    return undefined;
  }
}

export async function rememberLarge(name: string, value: unknown): Promise<void> {
  try {
    await set(`hedgerow-${name}`, value);
  } catch {
    return;
  }
}
