/** From least work to most. */
export const EFFORTS = ["quick", "normal", "deep"] as const;

export type Effort = (typeof EFFORTS)[number];
