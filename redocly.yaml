extends: [recommended]
telemetry: "off"
rules:
  info-license: "off" # the licence is the owner's to choose
  info-license-strict: "off"
