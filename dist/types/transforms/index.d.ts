import type { Transform } from "./define.ts";
/** The transforms, grouped by the headings of the reference page. */
export declare const families: {
    Compression: (Transform<"avif", {
        quality: import("typebox/type").TInteger;
    }> | Transform<"jpeg", {
        quality: import("typebox/type").TInteger;
    }> | Transform<"store", {
        as: import("typebox/type").TEnum<("16-bit" | "16-bit-grey" | "cmyk" | "display-p3" | "exif-1" | "exif-2" | "exif-3" | "exif-4" | "exif-5" | "exif-6" | "exif-7" | "exif-8" | "hidden-colour" | "palette")[]>;
    }> | Transform<"webp", {
        quality: import("typebox/type").TInteger;
    }>)[];
    Geometry: (Transform<"affine", {
        matrix: import("typebox/type").TArray<import("typebox/type").TNumber>;
        expand: import("typebox/type").TBoolean;
    }> | Transform<"aspect", {
        factor: import("typebox/type").TNumber;
    }> | Transform<"fit", {
        size: import("typebox/type").TInteger;
    }> | Transform<"flip", {
        axis: import("typebox/type").TEnum<["horizontal", "vertical"]>;
    }> | Transform<"perspective", {
        amount: import("typebox/type").TNumber;
        side: import("typebox/type").TEnum<["top", "bottom", "left", "right", "random"]>;
    }> | Transform<"resize", {
        scale: import("typebox/type").TNumber;
    }> | Transform<"rotate", {
        degrees: import("typebox/type").TNumber;
        expand: import("typebox/type").TBoolean;
    }> | Transform<"shear", {
        degrees: import("typebox/type").TNumber;
        axis: import("typebox/type").TEnum<["horizontal", "vertical"]>;
        expand: import("typebox/type").TBoolean;
    }> | Transform<"tile-shuffle", {
        tiles: import("typebox/type").TInteger;
        amount: import("typebox/type").TNumber;
    }> | Transform<"translate", {
        x: import("typebox/type").TNumber;
        y: import("typebox/type").TNumber;
    }>)[];
    Framing: (Transform<"crop", {
        x: import("typebox/type").TNumber;
        y: import("typebox/type").TNumber;
        amount: import("typebox/type").TNumber;
    }> | Transform<"crop-to-ratio", {
        x: import("typebox/type").TNumber;
        y: import("typebox/type").TNumber;
        ratio: import("typebox/type").TNumber;
    }> | Transform<"faded-frame", {
        width: import("typebox/type").TNumber;
        color: import("typebox/type").TString;
    }> | Transform<"pad", {
        amount: import("typebox/type").TNumber;
    }> | Transform<"pad-to-square", {
        color: import("typebox/type").TString;
    }> | Transform<"torn-frame", {
        width: import("typebox/type").TNumber;
        color: import("typebox/type").TString;
    }> | Transform<"trim", {
        tolerance: import("typebox/type").TNumber;
    }> | Transform<"vignette", {
        amount: import("typebox/type").TNumber;
    }>)[];
    Tone: (Transform<"brightness", {
        factor: import("typebox/type").TNumber;
    }> | Transform<"contrast", {
        factor: import("typebox/type").TNumber;
    }> | Transform<"gamma", {
        gamma: import("typebox/type").TNumber;
    }> | Transform<"invert", {}> | Transform<"opacity", {
        level: import("typebox/type").TNumber;
        color: import("typebox/type").TString;
    }> | Transform<"posterize", {
        levels: import("typebox/type").TInteger;
    }> | Transform<"solarize", {
        threshold: import("typebox/type").TNumber;
    }>)[];
    Colour: (Transform<"channel-swap", {
        order: import("typebox/type").TEnum<["rgb", "rbg", "grb", "gbr", "brg", "bgr"]>;
    }> | Transform<"color-boost", {
        amount: import("typebox/type").TNumber;
    }> | Transform<"deuteranopia", {
        amount: import("typebox/type").TNumber;
    }> | Transform<"grayscale", {}> | Transform<"hue", {
        degrees: import("typebox/type").TNumber;
    }> | Transform<"protanopia", {
        amount: import("typebox/type").TNumber;
    }> | Transform<"saturation", {
        factor: import("typebox/type").TNumber;
    }> | Transform<"sepia", {
        amount: import("typebox/type").TNumber;
    }> | Transform<"tritanopia", {
        amount: import("typebox/type").TNumber;
    }>)[];
    Filters: (Transform<"blur", {
        sigma: import("typebox/type").TNumber;
    }> | Transform<"median", {
        radius: import("typebox/type").TInteger;
    }> | Transform<"motion-blur", {
        length: import("typebox/type").TNumber;
        degrees: import("typebox/type").TNumber;
    }> | Transform<"pixelate", {
        size: import("typebox/type").TNumber;
    }> | Transform<"sharpen", {
        amount: import("typebox/type").TNumber;
        sigma: import("typebox/type").TNumber;
    }>)[];
    Noise: (Transform<"gaussian-noise", {
        sigma: import("typebox/type").TNumber;
    }> | Transform<"jitter", {
        amount: import("typebox/type").TNumber;
    }> | Transform<"salt-and-pepper", {
        amount: import("typebox/type").TNumber;
    }> | Transform<"uniform-noise", {
        amount: import("typebox/type").TNumber;
    }>)[];
    Styles: (Transform<"charcoal", {}> | Transform<"comics", {}> | Transform<"edge-stylization", {}> | Transform<"emboss", {
        depth: import("typebox/type").TNumber;
    }> | Transform<"oil-painting", {
        brush: import("typebox/type").TNumber;
    }> | Transform<"stippling", {
        spacing: import("typebox/type").TNumber;
    }>)[];
    Overlays: (Transform<"box", {
        x: import("typebox/type").TNumber;
        y: import("typebox/type").TNumber;
        area: import("typebox/type").TNumber;
        color: import("typebox/type").TString;
        opacity: import("typebox/type").TNumber;
    }> | Transform<"overlay", {
        x: import("typebox/type").TNumber;
        y: import("typebox/type").TNumber;
        file: import("typebox/type").TString;
        size: import("typebox/type").TNumber;
        opacity: import("typebox/type").TNumber;
    }> | Transform<"stripes", {
        amount: import("typebox/type").TNumber;
        count: import("typebox/type").TInteger;
        degrees: import("typebox/type").TNumber;
        color: import("typebox/type").TString;
        opacity: import("typebox/type").TNumber;
    }> | Transform<"text", {
        x: import("typebox/type").TNumber;
        y: import("typebox/type").TNumber;
        text: import("typebox/type").TString;
        size: import("typebox/type").TNumber;
        color: import("typebox/type").TString;
        opacity: import("typebox/type").TNumber;
    }>)[];
    Layouts: (Transform<"background", {
        x: import("typebox/type").TNumber;
        y: import("typebox/type").TNumber;
        scale: import("typebox/type").TNumber;
        file: import("typebox/type").TOptional<import("typebox/type").TString>;
        color: import("typebox/type").TOptional<import("typebox/type").TString>;
    }> | Transform<"collage", {
        columns: import("typebox/type").TInteger;
        rows: import("typebox/type").TInteger;
        files: import("typebox/type").TOptional<import("typebox/type").TArray<import("typebox/type").TString>>;
    }> | Transform<"meme", {
        text: import("typebox/type").TString;
        size: import("typebox/type").TNumber;
        style: import("typebox/type").TEnum<["band", "outlined"]>;
    }> | Transform<"screenshot", {
        device: import("typebox/type").TEnum<["phone", "desktop"]>;
        theme: import("typebox/type").TEnum<["light", "dark"]>;
    }>)[];
    Others: (Transform<"corruption", {
        kind: import("typebox/type").TUnsafe<"brightness" | "contrast" | "defocus-blur" | "elastic" | "fog" | "frost" | "gaussian-noise" | "glass-blur" | "impulse-noise" | "jpeg" | "motion-blur" | "pixelate" | "shot-noise" | "snow" | "zoom-blur">;
        severity: import("typebox/type").TInteger;
    }> | Transform<"module", {
        path: import("typebox/type").TString;
        strength: import("typebox/type").TOptional<import("typebox/type").TNumber>;
        options: import("typebox/type").TOptional<import("typebox/type").TUnsafe<Record<string, unknown>>>;
        "depends-on": import("typebox/type").TOptional<import("typebox/type").TArray<import("typebox/type").TString>>;
        timeout: import("typebox/type").TNumber;
    }>)[];
};
export type AnyTransform = (typeof families)[keyof typeof families][number];
export declare const transforms: ReadonlyMap<string, Transform>;
