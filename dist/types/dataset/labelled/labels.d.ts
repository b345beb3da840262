import type { LabelledImage } from "../../results/datasets.ts";
/** `Image` is a file while the dataset is being found, and then an item's id. */
export interface Labels<Image = number> {
    /** References with one label show one picture. */
    references: {
        image: Image;
        label: number;
    }[];
    /** Each is a copy of the references with its labels. If absent, every reference is compared with every other. */
    queries?: {
        image: Image;
        labels: number[];
    }[];
}
export type NamedLabels<Image = number> = Labels<Image> & {
    name: string;
};
export declare function imagesOf<Image>({ queries, references }: Labels<Image>): Image[];
export declare function keepImages<Image>({ queries, references }: Labels<Image>, keep: (image: Image) => boolean): {
    references: {
        image: Image;
        label: number;
    }[];
    queries: {
        image: Image;
        labels: number[];
    }[] | undefined;
};
/** How many pairs are compared, by whether they are copies. */
export declare function countPairs({ queries, references }: Labels<unknown>): {
    truePairs: number;
    falsePairs: number;
};
/** Stored data identifies a dataset's image by this much of its SHA-256. 64 bits tell millions of files apart. */
export declare const shortDigest: (sha256: string) => string;
/** What the datasets hold, as results store it. */
export declare function contentsOf<Image>(datasets: NamedLabels<Image>[], sha256: (image: Image) => string): {
    [k: string]: {
        queries: number;
        references: number;
        digest: string;
        images: {
            digest: string;
            role: "query" | "reference";
            labels: string[];
        }[];
    };
};
export declare function contentOf(images: LabelledImage[]): {
    queries: number;
    references: number;
    digest: string;
    images: {
        digest: string;
        role: "query" | "reference";
        labels: string[];
    }[];
};
