// How to make an ONNX file from a hub repository that has none. scripts/check-exports.ts runs these commands.

export interface ExportRecipe {
  /** Shell commands, one a line. */
  commands: string[];
  /** What to write in the spec afterwards. */
  afterwards: string;
}

/** `library` is the hub's `library_name`. The spec's schema keeps `repository` free of characters that a shell reads. */
export function exportRecipe(repository: string, library: string | undefined): ExportRecipe | undefined {
  if (library === "timm") {
    const program = [
      "import timm, torch",
      `m = timm.create_model('hf_hub:${repository}', pretrained=True, num_classes=0).eval()`,
      "c = timm.data.resolve_model_data_config(m)",
      "torch.onnx.export(m, (torch.zeros(1, *c['input_size']),), 'model.onnx', external_data=False)",
      "print(c)",
    ];
    return {
      commands: ["pip install timm onnxscript", `python -c "${program.join("; ")}"`],
      afterwards: "Then set `model: model.onnx`, and `input` to the preprocessing that it prints.",
    };
  }
  if (library === "transformers") {
    return {
      commands: [
        'pip install "optimum-onnx[onnxruntime]" pillow',
        `optimum-cli export onnx --model ${repository} --task feature-extraction exported`,
      ],
      afterwards: "Then set `model: exported/model.onnx` and `preprocessor: exported/preprocessor_config.json`.",
    };
  }
  return undefined;
}
