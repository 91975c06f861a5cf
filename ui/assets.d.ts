declare module "*.css";

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*/NOTICE" {
  const text: string;
  export default text;
}

declare module "easygist/easygist.wasm" {
  const url: string;
  export default url;
}
