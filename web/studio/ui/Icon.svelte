<script lang="ts" module>
  const PATHS = {
    design: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
    watch:
      "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
    play: "M6 21V4M6 5h12l-3 4 3 4H6",
    download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
    book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
    folder: "M3.5 7a2 2 0 0 1 2-2H10l2 2.5h6.5a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2z",
    add: "M12 5v14M5 12h14",
    up: "M6 14l6-6 6 6",
    down: "M6 10l6 6 6-6",
    solve: "M4 5h7v7H6v7h9V9h5M17.5 6.5 20 9l-2.5 2.5",
    link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
    light:
      "M8 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1",
    dark: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
    dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
    picture:
      "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M4 17l5-5 4 4 2.5-2.5L20 18M15 8.5h.1",
    close: "M6 6l12 12M18 6 6 18",
    run: "M8 5v14l11-7z",
    pause: "M8.5 5v14M15.5 5v14",
    step: "M6 6v12l9-6zM18 6v12",
    back: "M18 6v12l-9-6zM6 6v12",
    restart: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 9M4.5 4.5V9H9",
    square: "M5 5h14v14H5z",
    hex: "M12 3.5l7.4 4.25v8.5L12 20.5l-7.4-4.25v-8.5z",
    triangle: "M12 4.5 20.5 19h-17z",
    octagon: "M8.7 4h6.6L20 8.7v6.6L15.3 20H8.7L4 15.3V8.7z",
    circle: "M4 12a8 8 0 1 0 16 0 8 8 0 0 0-16 0M12 8.5a3.5 3.5 0 1 1-3.5 3.5",
    orbit: "M12 3.5l8 4v9l-8 4-8-4v-9zM4 7.5l8 4 8-4M12 11.5v9",
    cylinder: "M6 6.5a6 2.5 0 1 0 12 0 6 2.5 0 0 0-12 0v11a6 2.5 0 0 0 12 0v-11",
    cube: "M4.5 8.5h11v11h-11zl4-4h11v11l-4 4M15.5 8.5l4-4",
    sphere: "M4 12a8 8 0 1 0 16 0 8 8 0 0 0-16 0c2 4 14 4 16 0M12 4c-4 2-4 14 0 16",
    walk: "M3 4l6 5v6l-6 5M21 4l-6 5v6l6 5M9 15h6",
    flat: "M4 4h16v11M20 20H4V9M9.5 4v10.5H15V9.5",
  };

  export type IconName = keyof typeof PATHS;

  export function isIcon(name: string): name is IconName {
    return name in PATHS;
  }
</script>

<script lang="ts">
  const { name, size = 18 }: { name: IconName; size?: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
