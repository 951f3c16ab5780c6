//! An action that is ignored, against one that cannot be read.

use super::*;

#[test]
fn an_action_of_another_model_is_ignored() {
    for mode in ["explore", "view", "practice", "program"] {
        let mut model = spider(&[("mode", mode)]);
        assert_eq!(model.dispatch(r#""nextRoute""#), Ok(Effects::default()), "{mode}");
    }
}

#[test]
fn an_action_that_no_model_has_is_reported() {
    let slips = [r#""undoo""#, r#"{"step":{"step":-1}}"#, r#"{"write":{}}"#, "{"];
    for slip in slips {
        for mode in ["explore", "view", "practice", "program"] {
            let error = island(&[("mode", mode)]).dispatch(slip).unwrap_err();
            assert!(error.0.starts_with(&slip[..1]), "{mode}: {slip}");
        }
        assert!(Quiz::new(1).dispatch(slip).is_err(), "{slip}");
    }
}
