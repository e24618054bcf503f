// No section: the names that the headers of the first release had. A description cannot take one of
// these. It can take any other name of the templates, which then gives way: see own_names.h. So
// this list never changes.
//   PREFIX_ALIAS_CLASS PREFIX_ALIAS_END PREFIX_ALIAS_IMM PREFIX_ALIAS_PREDICATE
//   PREFIX_ALIAS_PRINTABLE PREFIX_ALIAS_REG PREFIX_ALIAS_SAME PREFIX_ALL_ZERO PREFIX_BIG_ENDIAN
//   PREFIX_DECODER_H PREFIX_DECODER_IMPLEMENTED PREFIX_DECODER_MODES PREFIX_DECODER_SIZES
//   PREFIX_DECODER_WORDS PREFIX_ENCODER_H PREFIX_ENCODER_IMPLEMENTED PREFIX_ENCODER_MODES
//   PREFIX_ERROR_CAPACITY PREFIX_ERROR_CONFIG PREFIX_ERROR_IMMEDIATE PREFIX_ERROR_INVALID
//   PREFIX_ERROR_MISSING_HOOK PREFIX_ERROR_NO_ENCODING PREFIX_ERROR_OPCODE
//   PREFIX_ERROR_OPERAND_COUNT PREFIX_ERROR_OPERAND_KIND PREFIX_ERROR_REGISTER PREFIX_ERROR_TIE
//   PREFIX_ERROR_TRUNCATED PREFIX_FLAG_ASM_PARSER_ONLY PREFIX_FLAG_BRANCH PREFIX_FLAG_CODEGEN_ONLY
//   PREFIX_FLAG_PSEUDO PREFIX_FLAG_VARIADIC PREFIX_FORM_LEFT_OUT PREFIX_FORM_NO_ENCODING
//   PREFIX_IGNORE_FEATURES PREFIX_IMPLEMENTATION PREFIX_INSTRS_H PREFIX_INSTRS_IMPLEMENTED
//   PREFIX_LITTLE_ENDIAN PREFIX_MAX_OPERANDS PREFIX_MAX_SIZE PREFIX_NAMESPACE_Default
//   PREFIX_NUM_ALTNAMES PREFIX_NUM_CPUS PREFIX_NUM_FEATURES PREFIX_NUM_HWMODES
//   PREFIX_NUM_NAMESPACES PREFIX_NUM_OPCODES PREFIX_NUM_REGCLASSES PREFIX_NUM_REGS
//   PREFIX_OPERAND_IMM PREFIX_OPERAND_NONE PREFIX_OPERAND_OPTIONAL PREFIX_OPERAND_PC_RELATIVE
//   PREFIX_OPERAND_READ PREFIX_OPERAND_REG PREFIX_OPERAND_TAKES_IMM PREFIX_OPERAND_TAKES_REG
//   PREFIX_OPERAND_WRITTEN PREFIX_PRINTER_H PREFIX_PRINTER_IMPLEMENTED PREFIX_REG_NoRegister
//   PREFIX_TABLES_H PREFIX_TABLES_IMPLEMENTED PREFIX_USE_ALIASES PREFIX_VARIADIC_SPARE
//   prefix_add_cpu prefix_add_feature_list prefix_alias prefix_alias_applies prefix_alias_features
//   prefix_alias_hook prefix_alias_hook_of prefix_alias_test prefix_alias_test_kind
//   prefix_alias_tests prefix_aliases prefix_begin_call prefix_best_reading prefix_byte_order
//   prefix_byte_position prefix_call_decoder prefix_call_row prefix_call_rows prefix_check
//   prefix_check_field prefix_check_fields prefix_check_operand prefix_check_reg
//   prefix_choose_format prefix_compare_name prefix_compare_numbers prefix_compare_texts
//   prefix_config prefix_config_or_default prefix_could_begin prefix_cpu_features prefix_cpu_name
//   prefix_cpu_names prefix_decode prefix_decode_field prefix_decode_hook prefix_decode_namespace
//   prefix_decode_pattern prefix_decoder prefix_decoder_field prefix_decoder_fields
//   prefix_decoder_form prefix_decoder_forms prefix_decoder_nodes prefix_decoder_slices
//   prefix_decoder_tests prefix_decoder_words prefix_desc prefix_describe prefix_differs
//   prefix_encode prefix_encode_fields prefix_encode_hook prefix_encoder prefix_encoder_field
//   prefix_encoder_fields prefix_encoder_form prefix_encoder_forms prefix_encoder_slices
//   prefix_error_text prefix_explain_failure prefix_feature prefix_feature_lists
//   prefix_feature_name prefix_feature_names prefix_feature_record_names prefix_feature_starts
//   prefix_feature_test prefix_features prefix_field_value prefix_find_encoding
//   prefix_find_feature prefix_find_hw_mode prefix_find_name prefix_find_namespace
//   prefix_find_opcode prefix_find_operand prefix_find_reg prefix_find_regclass
//   prefix_find_related prefix_first_aliases prefix_first_pattern prefix_fixed_bits
//   prefix_has_feature prefix_has_features_for prefix_hook_arg prefix_hook_args prefix_hook_call
//   prefix_hook_member prefix_hooks prefix_hooks_of prefix_hw_mode prefix_hw_mode_name
//   prefix_hw_mode_names prefix_imm_operand prefix_implicit_regs prefix_implied_operand
//   prefix_inst prefix_instrs prefix_intrinsic prefix_listed_reg prefix_load_bits
//   prefix_load_whole prefix_missing_hook prefix_missing_hook_texts prefix_mnemonic_offsets
//   prefix_mnemonic_pool prefix_name_in prefix_name_list prefix_name_offsets prefix_name_order
//   prefix_name_pool prefix_namespace prefix_namespace_name prefix_namespace_names
//   prefix_namespace_to_try prefix_namespaces_to_try prefix_next_pattern prefix_opcode
//   prefix_opcode_bits prefix_opcode_forms prefix_opcode_name prefix_opcode_names
//   prefix_opcode_traits prefix_operand prefix_operand_desc prefix_operand_descs
//   prefix_operand_kind prefix_parse_features prefix_passes_alias_test prefix_passes_tests
//   prefix_pattern prefix_patterns prefix_plain_operand prefix_post_encode prefix_post_encode_hook
//   prefix_print prefix_print_by_hook prefix_print_fixed prefix_print_heads prefix_print_hook
//   prefix_print_hook_of prefix_print_into prefix_print_runs prefix_print_starts prefix_print_step
//   prefix_print_steps prefix_print_text_at prefix_print_texts prefix_print_variadic
//   prefix_print_word prefix_printer prefix_put prefix_put_char prefix_put_hex prefix_put_int
//   prefix_put_operand prefix_put_plain prefix_put_reg prefix_put_text prefix_reading prefix_reg
//   prefix_reg_asm_name prefix_reg_encoding prefix_reg_encodings prefix_reg_name prefix_reg_names
//   prefix_reg_operand prefix_reg_texts prefix_regclass prefix_regclass_bitmaps
//   prefix_regclass_contains prefix_regclass_find prefix_regclass_in_mode prefix_regclass_lists
//   prefix_regclass_members prefix_regclass_name prefix_regclass_names prefix_regclass_row
//   prefix_regclass_rows prefix_regclasses_by_mode prefix_regs_by_field prefix_relation_cell
//   prefix_required_features prefix_same_operands prefix_satisfies prefix_set_feature prefix_slice
//   prefix_slice_mask prefix_supports prefix_text prefix_tie_holds prefix_trait_rows prefix_traits
//   prefix_traits_of prefix_tree prefix_tree_starts prefix_trees prefix_trees_of prefix_upper_case
//   prefix_value_fits
