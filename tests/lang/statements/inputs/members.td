def Member : Shared;
