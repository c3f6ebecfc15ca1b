function valueOf(field) {
  const { type, value, dataset } = field;
  if (type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (type === "checkbox" && !field.checked) return null;
  if (type === "select-multiple") return Array.from(field.selectedOptions, (option) => option.value);
  const dataType = dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : "String");
  if (dataType === "Number") return value === "" ? null : Number(value);
  if (dataType === "Boolean") return value === "true";
  return dataType === "JSON" ? JSON.parse(value) : value;
}

function groupValue(fields) {
  if (fields[0].type !== "radio") return fields.length > 1 ? fields.map(valueOf) : valueOf(fields[0]);
  const chosen = fields.find((field) => field.checked);
  return chosen ? valueOf(chosen) : null;
}

export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.elements].filter(
      (field) =>
        field.name &&
        !field.matches("button, fieldset") &&
        (disabled || !field.matches(":disabled")) &&
        (readonly || !field.readOnly),
    );
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      this.object[name] = groupValue(group);
      this.set(name, this.object[name]);
    }
  }
}
