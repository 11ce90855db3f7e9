export interface Request {
  /** Relative, with any query. */
  readonly path: string;
  /** Makes the request a POST. */
  readonly body?: string;
}

export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
  readonly milliseconds: number;
}

export function keyOf({ path, body = "" }: Request): string {
  return `${path} ${body}`;
}

/** The page is the API's root, which a custom domain may serve as `/base` with no closing slash. */
export function apiUrl(path: string): URL {
  return new URL(path, location.origin + location.pathname.replace(/\/?$/, "/"));
}
