import "hedgerow/element";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { createApp } from "vue";
import Page from "./Page.vue";

function ReactPage() {
  const [cols, setCols] = useState(3);
  const [moves, setMoves] = useState(0);
  return (
    <>
      <hedgerow-maze
        rows={1}
        cols={cols}
        flat
        colours={{ wall: "teal" }}
        onfinish={({ detail }) => setMoves(detail.moves)}
      >
        <a href="#react">React</a>
      </hedgerow-maze>
      <button onClick={() => setCols(cols + 1)}>Wider</button>
      <output>{moves}</output>
    </>
  );
}

// @ts-expect-error There is no such mode.
export const wrong = <hedgerow-maze mode="fly" />;
export const id = () =>
  document.querySelector("hedgerow-maze")?.addEventListener("ready", ({ detail }) => detail.id);

createRoot(document.getElementById("react")!).render(<ReactPage />);
createApp(Page).mount("#vue");
