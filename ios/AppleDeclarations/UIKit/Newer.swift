// What iOS 17 lacks. Linux can't see that a use of it stands behind `#available`, so keep this file small.

extension UIView {
    // Page: uikit/uiview/layoutregion
    @available(iOS 26, *)
    public struct LayoutRegion {
        // Page: uikit/uiview/layoutregion/adaptivityaxis
        public enum AdaptivityAxis {
            // Page: uikit/uiview/layoutregion/adaptivityaxis
            case vertical
        }

        // Page: uikit/uiview/layoutregion/safearea(corneradaptation:)
        public static func safeArea(cornerAdaptation: AdaptivityAxis? = nil) -> LayoutRegion { fatalError() }
    }

    // Page: uikit/uiview/edgeinsets(for:)
    @available(iOS 26, *)
    public func edgeInsets(for region: LayoutRegion) -> UIEdgeInsets { fatalError() }
}
