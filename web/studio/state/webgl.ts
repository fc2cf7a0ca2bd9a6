export const NO_WEBGL = "3D needs WebGL, which this browser does not offer.";

let isOffered: boolean | undefined;

export function hasWebGl(): boolean {
  if (isOffered === undefined) {
    const context = document.createElement("canvas").getContext("webgl2");
    isOffered = !!context;
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return isOffered;
}
