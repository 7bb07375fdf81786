// Where this page is, and where its games live.

/** Whether the games are on this phone, and there is no server. */
export const isAlone = document.querySelector<HTMLMetaElement>("meta[name=home]")?.content === "phone";

/** There, `display-mode` does not say so, and a download link saves nothing. */
export const isOnAppleHomeScreen = "standalone" in navigator && navigator.standalone === true;

export const pageUrl = () => location.origin + location.pathname;

/** The address of the page's folder, with its last slash. */
export const folderUrl = () => new URL(".", pageUrl()).href;

/** An address as people type it, as that of a page's folder. Null if it is none. */
export function readAddress(typed: string, usualScheme: string): URL | null {
  const text = typed.trim();
  try {
    const url = new URL(text.includes("://") ? text : `${usualScheme}//${text}`);
    url.pathname = url.pathname.replace(/\/(index\.html)?$|$/, "/");
    return /^https?:$/.test(url.protocol) && !/\s/.test(text) ? url : null;
  } catch {
    return null;
  }
}
