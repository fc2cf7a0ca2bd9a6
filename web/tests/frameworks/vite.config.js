import vue from "@vitejs/plugin-vue";

const isCustomElement = (tag) => tag === "hedgerow-maze";

export default { base: "./", plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
